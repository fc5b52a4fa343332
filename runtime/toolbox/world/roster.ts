/** A list in the order added, from which any number can be removed in linear time: the gaps close when it is next read. */
export class Roster<Member> {
  private readonly members: Member[] = [];
  private readonly leaving = new Set<Member>();

  /** Always the same array. */
  get list(): Member[] {
    if (this.leaving.size > 0) this.closeGaps();
    return this.members;
  }

  add(member: Member): void {
    if (this.leaving.has(member)) this.closeGaps();
    this.members.push(member);
  }

  /** It must be in the list. */
  remove(member: Member): void {
    this.leaving.add(member);
  }

  private closeGaps(): void {
    const { members, leaving } = this;
    while (leaving.delete(members.at(-1)!)) members.pop();
    if (leaving.size === 0) return;
    if (leaving.size === 1) members.splice(members.indexOf(leaving.values().next().value!), 1);
    else {
      let kept = 0;
      for (const member of members) if (!leaving.has(member)) members[kept++] = member;
      members.length = kept;
    }
    leaving.clear();
  }
}
