assay_add_unit_test(SolverTests
  FactsTest.cpp
  SimulationTest.cpp
  SolverProcessTest.cpp
  SolverTest.cpp
  LINKS AssayVerify)
