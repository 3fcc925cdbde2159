assay_add_unit_test(InterpreterTests
  PrimitiveTest.cpp
  ProgramsTest.cpp
  QuickFloatsTest.cpp
  ScalarOpsTest.cpp
  ShapedOpsTest.cpp
  ShapedTextTest.cpp
  LINKS AssayDialect AssayInterpreter)
