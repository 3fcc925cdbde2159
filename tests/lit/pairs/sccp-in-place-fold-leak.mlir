// While simulating the first iteration SCCP lets vector.extract fold its dynamic position in place,
// so every iteration reads lane 0.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes=sccp \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: sccp

//--- before.mlir
func.func @f(%n: index) -> i32 {
  %z = arith.constant 0 : index
  %one = arith.constant 1 : index
  %s0 = arith.constant 0 : i32
  %tab = arith.constant dense<[1, 20, 300]> : vector<3xi32>
  cf.br ^loop(%z, %s0 : index, i32)
^loop(%i: index, %s: i32):
  %e = vector.extract %tab[%i] : i32 from vector<3xi32>
  %s1 = arith.addi %s, %e : i32
  %i1 = arith.addi %i, %one : index
  %c = arith.cmpi ult, %i1, %n : index
  cf.cond_br %c, ^loop(%i1, %s1 : index, i32), ^exit
^exit:
  return %s1 : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: index) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<[1, 20, 300]> : vector<3xi32>
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    cf.br ^bb1(%c0, %c0_i32 : index, i32)
  ^bb1(%0: index, %1: i32):  // 2 preds: ^bb0, ^bb1
    %2 = arith.addi %1, %c1_i32 : i32
    %3 = arith.addi %0, %c1 : index
    %4 = arith.cmpi ult, %3, %arg0 : index
    cf.cond_br %4, ^bb1(%3, %2 : index, i32), ^bb2
  ^bb2:  // pred: ^bb1
    return %2 : i32
  }
}
