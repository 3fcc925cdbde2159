// Deleting a private symbol of an unnamed module does not rename its namesake.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
module {
 module { func.func private @f() { return } }
 module @keep { func.func @g() { return } }
 func.func @f() -> i32 { %c = arith.constant 1 : i32
   return %c : i32 }
}

//--- after.mlir
module {
  module {
  }
  module @keep {
    func.func @g() {
      return
    }
  }
  func.func @f() -> i32 {
    %c1_i32 = arith.constant 1 : i32
    return %c1_i32 : i32
  }
}
