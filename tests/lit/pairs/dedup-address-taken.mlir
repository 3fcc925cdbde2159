// Equal initial values do not make two globals one object once an address escapes (upstream guards
// this).
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.global private mutable @a = 4 : i32
util.global private mutable @b = 4 : i32
util.func public @poke(%x: i32) {
  %p = util.global.address @a : !util.ptr<i32>
  util.call @put(%p, %x) : (!util.ptr<i32>, i32) -> ()
  util.return
}
util.func private @put(%p: !util.ptr<i32>, %x: i32) {
  util.global.store.indirect %x, %p : i32 -> !util.ptr<i32>
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load @b : i32
  util.return %v : i32
}

//--- after.mlir
util.global private mutable @a = 4 : i32
util.func public @poke(%x: i32) {
  %p = util.global.address @a : !util.ptr<i32>
  util.call @put(%p, %x) : (!util.ptr<i32>, i32) -> ()
  util.return
}
util.func private @put(%p: !util.ptr<i32>, %x: i32) {
  util.global.store.indirect %x, %p : i32 -> !util.ptr<i32>
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load @a : i32
  util.return %v : i32
}
