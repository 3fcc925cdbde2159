// The external function sees @flag before the store, also once the branch around both is gone.
// RUN: assay-opt %s --split-input-file --assay-fold-globals | FileCheck %s

// CHECK: util.global public @flag : i8
// CHECK: call @look
// CHECK-NEXT: util.global.store
util.global public @again : i1
util.global public @flag : i8
func.func private @look()
util.initializer {
  %one = arith.constant 1 : i8
  %again = util.global.load @again : i1
  cf.br ^loop
^loop:
  func.call @look() : () -> ()
  cf.cond_br %again, ^loop, ^done
^done:
  util.global.store %one, @flag : i8
  util.return
}

// -----

// CHECK: util.global public @flag : i8
// CHECK: call @look
// CHECK-NEXT: util.global.store
util.global private @enabled = true
util.global public @flag : i8
func.func private @look()
util.initializer {
  %one = arith.constant 1 : i8
  %enabled = util.global.load @enabled : i1
  scf.if %enabled {
    func.call @look() : () -> ()
    util.global.store %one, @flag : i8
  }
  util.return
}
