// A tool that cannot read its own output is quoted, since Assay does not know the dialect.
// RUN: exits 1 assay check %s --tool='mlir-opt-22 --allow-unregistered-dialect -test-make-isolated-from-above=simple' | FileCheck %s
// CHECK: invalid {{.*}}: the tool printed invalid IR: expected non-function type

func.func @f(%x: i8) {
  "test.one_region_with_operands_op"() ({
    "foo.yield"(%x) : (i8) -> ()
  }) : () -> ()
  return
}
