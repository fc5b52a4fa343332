import { Bug } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button, EmptyState } from "../ui/index.ts";

/** Keeps a fault in one panel from taking the editor, and the unsaved work in it, down too. */
export class FaultBarrier extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { fault: String(error) };
  }

  override render() {
    if (this.state.fault === undefined) return this.props.children;
    return (
      <EmptyState icon={Bug} title="This panel hit a fault">
        <p>Your edits are still here, and you can save them. {this.state.fault}</p>
        <Button onClick={() => this.setState({ fault: undefined })}>Try again</Button>
      </EmptyState>
    );
  }
}
