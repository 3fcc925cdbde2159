// Globals and uses that the checker has no semantics for.
// RUN: assay-opt --split-input-file --allow-unregistered-dialect --assay-fold-globals %s | FileCheck %s

// CHECK-LABEL: module @memref
// CHECK-NEXT: memref.global "private" constant @table
// CHECK-NEXT: memref.global "private" @viewed
// CHECK-NEXT: memref.global @exported
// CHECK-NEXT: func.func @get
// CHECK-DAG: %[[TWENTY:.*]] = arith.constant 20
// CHECK-DAG: %[[NINE:.*]] = arith.constant 9
// CHECK-COUNT-2: memref.get_global @table
// CHECK-NOT: memref.store
// CHECK: return %[[TWENTY]], %{{.*}}, %{{.*}}, %[[NINE]],
module @memref {
  memref.global "private" @table : memref<2xi32> = dense<[10, 20]>
  memref.global "private" constant @twin : memref<2xi32> = dense<[10, 20]>
  memref.global "private" @nines : memref<2xi32> = dense<9>
  memref.global "private" @unread : memref<2xi32> = uninitialized
  memref.global "private" @viewed : memref<2xi32> = dense<[10, 20]>
  memref.global @exported : memref<2xi32> = dense<1>
  func.func @get(%i: index, %x: i32) -> (i32, i32, i32, i32, memref<2xi32>, i32) {
    %one = arith.constant 1 : index
    %nine = arith.constant 9 : i32
    %table = memref.get_global @table : memref<2xi32>
    %twin = memref.get_global @twin : memref<2xi32>
    %nines = memref.get_global @nines : memref<2xi32>
    %unread = memref.get_global @unread : memref<2xi32>
    %viewed = memref.get_global @viewed : memref<2xi32>
    %exported = memref.get_global @exported : memref<2xi32>
    %a = memref.load %table[%one] : memref<2xi32>
    %b = memref.load %table[%i] : memref<2xi32>
    %c = memref.load %twin[%i] : memref<2xi32>
    %d = memref.load %nines[%i] : memref<2xi32>
    %e = memref.load %exported[%i] : memref<2xi32>
    memref.store %nine, %nines[%i] : memref<2xi32>
    memref.store %x, %unread[%i] : memref<2xi32>
    return %a, %b, %c, %d, %viewed, %e : i32, i32, i32, i32, memref<2xi32>, i32
  }
}

// -----

// An op that is not understood may write what it names, even inside an opaque attribute. A name in
// a nested module is not the global of the same name outside it.
// CHECK-LABEL: module @unknown_users
// CHECK-NEXT: util.global private mutable @named
// CHECK-NEXT: util.global private mutable @hidden
// CHECK-NEXT: module @inner
// CHECK-NEXT: util.global private @namesake
// CHECK-NEXT: }
// CHECK-NEXT: util.func public @get
// CHECK: util.global.load @named
module @unknown_users {
  util.global private mutable @named = 1 : i32
  util.global private mutable @hidden = 1 : i32
  util.global private @namesake = 1 : i32
  module @inner {
    util.global private @namesake = 1 : i32
  }
  util.func @get() -> i32 attributes {note.name = @inner::@namesake} {
    "mystery.poke"() {target = @named, other = #mystery.ref<@hidden>} : () -> ()
    %v = util.global.load @named : i32
    util.return %v : i32
  }
}

// -----

// A value of another type is never installed or inlined, a large one is not repeated, and a stored
// reference keeps its global.
// CHECK-LABEL: module @left_alone
// CHECK-NEXT: util.global private @mistyped
// CHECK-NEXT: util.global private @large
// CHECK-NEXT: util.global private @pattern
// CHECK-NEXT: util.global private mutable @owner
// CHECK-NOT: arith.constant
module @left_alone {
  util.global private @mistyped : tensor<4xf32> = dense<1> : tensor<4xi32>
  util.global private @large = dense<"0x000102030405060708090A0B0C0D0E0F000102030405060708090A0B0C0D0E0F000102030405060708090A0B0C0D0E0F000102030405060708090A0B0C0D0E0F10"> : tensor<65xi8>
  util.global private @pattern = #util.byte_pattern<1> : tensor<4xi8>
  util.global private mutable @owner : !util.buffer
  util.func @get(%b: !util.buffer) -> (tensor<4xf32>, tensor<65xi8>, tensor<65xi8>, tensor<4xi8>) {
    util.global.store %b, @owner : !util.buffer
    %0 = util.global.load @mistyped : tensor<4xf32>
    %1 = util.global.load @large : tensor<65xi8>
    %2 = util.global.load @large : tensor<65xi8>
    %3 = util.global.load @pattern : tensor<4xi8>
    util.return %0, %1, %2, %3 : tensor<4xf32>, tensor<65xi8>, tensor<65xi8>, tensor<4xi8>
  }
}
