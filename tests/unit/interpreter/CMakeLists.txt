assay_add_unit_test(InterpreterTests
  PrimitiveTest.cpp
  ProgramsTest.cpp
  ScalarOpsTest.cpp
  LINKS AssayDialect AssayInterpreter)
