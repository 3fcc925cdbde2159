import os
import shutil

import lit.formats

config.name = "Assay"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.dirname(__file__)

config.environment["PATH"] = os.pathsep.join(
    [
        os.path.join(config.assay_binary_dir, "bin"),
        os.path.join(config.test_source_root, "Inputs"),
        config.llvm_tools_dir,
        config.environment["PATH"],
    ]
)
config.substitutions.append(("%{lib}", os.path.join(config.assay_binary_dir, "lib")))
config.substitutions.append(("%{cxx}", config.cxx))
config.substitutions.append(("%{root}", config.assay_source_dir))
config.substitutions.append(
    ("%{wrong}", "--load-pass-plugin=" + os.path.join(config.assay_binary_dir, "lib", "WrongPasses.so"))
)
for program in ("mlir-opt-19", "fir-opt-22"):
    if shutil.which(program):
        config.available_features.add(program)
