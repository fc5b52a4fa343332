/** The runtimes that a project can be exported for. All but the first are ports, which run only compiled programs. */
export const ENGINES = ["js", "csharp", "cpp"] as const;
export type Engine = (typeof ENGINES)[number];

export const ENGINE_LABELS: Readonly<Record<Engine, string>> = { js: "JavaScript", csharp: "C#", cpp: "C++" };
