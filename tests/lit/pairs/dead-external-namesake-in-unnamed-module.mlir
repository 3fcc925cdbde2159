// Deleting a declaration in an unnamed module does not rename the calls to its namesake.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
module {
 module { func.func private @ext()
 }
 func.func private @ext()
 func.func @f() { call @ext() : () -> ()
   return }
}

//--- after.mlir
module {
  module {
  }
  func.func private @ext()
  func.func @f() {
    call @ext() : () -> ()
    return
  }
}
