import { join } from "node:path";
import { built, run } from "../tools.ts";

export const CPP_TOOLS = ["cmake", "make", "g++"];

const FLAGS = {
  // The game's flags ask for fused multiply-add, so every comparison of bits shows that the library does without.
  cpp: "-O2 -march=native -ffp-contract=fast",
  "cpp-sanitised":
    "-Og -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
};

/** The folder in which the library and the programs of engines/cpp/tests are built. */
export function cppBuild(variant = "cpp") {
  return built(variant, ["engines/cpp", "tests/engines/cpp/build.ts"], (out) =>
    run("cmake", ["-S", "engines/cpp/tests", "-B", out, "-G", "Unix Makefiles", `-DCMAKE_CXX_FLAGS=${FLAGS[variant]}`]),
  );
}

/** Builds one of those programs, unless it is up to date, and gives its path. */
export function cppProgram(name, variant = "cpp") {
  const folder = cppBuild(variant);
  run("cmake", ["--build", folder, "--parallel", "2", "--target", name]);
  return join(folder, name);
}

/** The static library, as a game would link it. */
export const cppLibrary = () => join(cppProgram("sortie"), "libsortie.a");

export const cppPort = (variant) => ({ tools: CPP_TOOLS, runner: () => [cppProgram("runner", variant)] });
