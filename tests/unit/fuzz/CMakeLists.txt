assay_add_unit_test(GeneratorTest GeneratorTest.cpp ShapedGeneratorTest.cpp LINKS AssayGenerate)
assay_add_unit_test(GeneratedRunsTest GeneratedRunsTest.cpp RunnerReuseTest.cpp
  LINKS AssayGenerate AssayVerify)
assay_add_unit_test(LoopTests GuessTest.cpp MutatorTest.cpp NoveltyTest.cpp OpeningsTest.cpp
  OraclesTest.cpp PitfallsTest.cpp
  LINKS AssayFuzz)
