// Merging a1/a2 inserts an operand into the branches of b1/b2, whose recorded mismatch position is
// then stale; after.mlir is real output of mlir-opt 22.1.8 --canonicalize=region-
// simplify=aggressive.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes='canonicalize{region-simplify=aggressive}' \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: canonicalize: region simplification (block merging)

//--- before.mlir
func.func @f(%k: i32, %p: i32, %q: i32) -> i32 {
  cf.switch %k : i32, [default: ^a1, 1: ^a2, 2: ^b1, 3: ^b2]
^a1:
  %c1 = arith.cmpi eq, %k, %p : i32
  cf.cond_br %c1, ^a1, ^exit(%k : i32)
^a2:
  %c2 = arith.cmpi eq, %k, %q : i32
  cf.cond_br %c2, ^a1, ^exit(%k : i32)
^b1:
  %c3 = arith.cmpi sgt, %k, %p : i32
  cf.cond_br %c3, ^a1, ^exit(%p : i32)
^b2:
  %c4 = arith.cmpi sgt, %k, %p : i32
  cf.cond_br %c4, ^a1, ^exit(%q : i32)
^exit(%v: i32):
  return %v : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
    cf.switch %arg0 : i32, [
      default: ^bb1(%arg1 : i32),
      1: ^bb1(%arg2 : i32),
      2: ^bb2,
      3: ^bb2
    ]
  ^bb1(%0: i32):  // 4 preds: ^bb0, ^bb0, ^bb1, ^bb2
    %1 = arith.cmpi eq, %arg0, %0 : i32
    cf.cond_br %1, ^bb1(%arg1 : i32), ^bb3(%arg0 : i32)
  ^bb2:  // 2 preds: ^bb0, ^bb0
    %2 = arith.cmpi sgt, %arg0, %arg1 : i32
    cf.cond_br %2, ^bb1(%arg1 : i32), ^bb3(%arg1 : i32)
  ^bb3(%3: i32):  // 2 preds: ^bb1, ^bb2
    return %3 : i32
  }
}
