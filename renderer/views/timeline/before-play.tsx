export function BeforePlay() {
  return (
    <div className="before-play">
      <p className="muted">Press Play. Each agent's states appear here, and you can drag back to any moment.</p>
    </div>
  );
}
