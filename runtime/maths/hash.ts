/** 64 bits as hex, from two multiply-and-shift lanes. It tells states apart; it is no defence against forgery. */
export function hashText(text: string): string {
  let high = 0x811c9dc5;
  let low = 0x2545f491;
  for (let i = 0; i < text.length; i++) {
    high = Math.imul(high ^ text.charCodeAt(i), 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low ^ high, 0x85ebca6b);
    low ^= low >>> 13;
  }
  return [high, low].map((lane) => (lane >>> 0).toString(16).padStart(8, "0")).join("");
}
