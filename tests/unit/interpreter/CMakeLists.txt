assay_add_unit_test(InterpreterTests
  PrimitiveTest.cpp
  PrintTest.cpp
  ProgramsTest.cpp
  QuickFloatsTest.cpp
  ScalarOpsTest.cpp
  ShapedOpsTest.cpp
  ShapedTextTest.cpp
  ValueTest.cpp
  LINKS AssayDialect AssayInterpreter)
