// Custom form prints back the same, directly and by way of generic form and bytecode.
// RUN: assay-opt %s > %t
// RUN: FileCheck %s --match-full-lines < %t
// RUN: assay-opt %t | diff %t -
// RUN: assay-opt %s --mlir-print-op-generic | assay-opt | diff %t -
// RUN: assay-opt %s --emit-bytecode | assay-opt | diff %t -

// CHECK: util.global public @bare : i32
util.global @bare : i32
// CHECK-NEXT: util.global private mutable @count = 0 : i32
util.global private mutable @count : i32 = 0 : i32
// CHECK-NEXT: util.global nested @limit {inlining_policy = #util.inline.never, my.tag} = 8 : i32
util.global nested @limit {my.tag, inlining_policy = #util.inline.never} = 8 : i32
// CHECK-NEXT: util.global public @dynamic : tensor<?xf32> = dense<1> : tensor<4xi32>
util.global public @dynamic : tensor<?xf32> = dense<1> : tensor<4xi32>
// CHECK-NEXT: util.global public @"any value" = #util.uninitialized : tensor<4xf32>
util.global @"any value" = #util.uninitialized : tensor<4xf32>

// CHECK-NEXT: util.initializer attributes {my.tag} {
// CHECK-NEXT:   cf.br ^bb1
// CHECK-NEXT: ^bb1: {{.*}}
// CHECK-NEXT:   util.return {my.tag}
util.initializer attributes {my.tag} {
  cf.br ^next
^next:
  util.return {my.tag}
}

// CHECK-LABEL: util.func public @accesses() {
util.func @accesses() {
  // CHECK-NEXT: %count = util.global.load @count : i32
  %0 = util.global.load @count : i32
  // CHECK-NEXT: %limit = util.global.load immutable @limit {my.tag} : i32
  %1 = util.global.load immutable @limit {my.tag} : i32
  // CHECK-NEXT: %dynamic = util.global.load @dynamic : tensor<4xf32>
  %2 = util.global.load @dynamic : tensor<4xf32>
  // CHECK-NEXT: util.global.store %limit, @count {my.tag} : i32
  util.global.store %1, @count {my.tag} : i32
  // CHECK-NEXT: %ptr_count = util.global.address @count : !util.ptr<i32>
  %3 = util.global.address @count : !util.ptr<i32>
  // The pointee of an address is not checked against the global.
  // CHECK-NEXT: %ptr_limit = util.global.address immutable @limit : !util.ptr<f32>
  %4 = util.global.address immutable @limit : !util.ptr<f32>
  // CHECK-NEXT: %0 = util.global.load.indirect %ptr_count : !util.ptr<i32> -> i32
  %5 = util.global.load.indirect %3 : !util.ptr<i32> -> i32
  // CHECK-NEXT: %1 = util.global.load.indirect immutable %ptr_limit : !util.ptr<f32> -> f32
  %6 = util.global.load.indirect immutable %4 : !util.ptr<f32> -> f32
  // CHECK-NEXT: util.global.store.indirect %0, %ptr_count : i32 -> !util.ptr<i32>
  util.global.store.indirect %5, %3 : i32 -> !util.ptr<i32>
  util.return
}

// CHECK: util.func private @bare_types(%arg0: i32 {my.tag}, %arg1: f32) -> (i32 {my.tag})
util.func private @bare_types(i32 {my.tag}, f32) -> (i32 {my.tag})
// CHECK-NEXT: util.func private @nothing() attributes {inlining_policy = #util.inline.always}
util.func private @nothing() -> () attributes {inlining_policy = #util.inline.always}
// CHECK-NEXT: util.func private @returns_function() -> (() -> i32)
util.func private @returns_function() -> (() -> i32)
// CHECK-NEXT: util.func private @fill(%arg0: i32, %arg1: tensor<4xi32>) -> (i32, %arg1)
util.func private @fill(%n: i32, %t: tensor<4xi32>) -> (i32, %t)
// CHECK-NEXT: util.func private @retype(%arg0: tensor<4xi32>) -> %arg0 as tensor<4xf32>
util.func private @retype(%t: tensor<4xi32>) -> %t as tensor<4xf32>
util.func private @second(%a: i32, %b: i32) -> %b

// CHECK-LABEL: util.func public @calls(%arg0: i32 {my.tag}, %arg1: tensor<4xi32>) -> %arg1 {
util.func @calls(%n: i32 {my.tag}, %t: tensor<4xi32>) -> %t {
  // CHECK-NEXT: util.call @nothing() {my.tag} : () -> ()
  util.call @nothing() {my.tag} : () -> ()
  // CHECK-NEXT: %0:2 = util.call @fill(%arg0, %arg1) : (i32, tensor<4xi32>) -> (i32, %arg1)
  %r:2 = util.call @fill(%n, %t) : (i32, tensor<4xi32>) -> (i32, %t)
  // CHECK-NEXT: %1 = util.call @retype(%0#1) : (tensor<4xi32>) -> %0#1 as tensor<4xf32>
  %s = util.call @retype(%r#1) : (tensor<4xi32>) -> %r#1 as tensor<4xf32>
  // A name could not tell the two operands apart.
  // CHECK-NEXT: %2 = util.call @second(%arg0, %arg0) {tied_operands = [1 : index]} : (i32, i32) -> i32
  %u = "util.call"(%n, %n) <{callee = @second, tied_operands = [1 : index]}> : (i32, i32) -> i32
  // CHECK-NEXT: util.return %0#1 : tensor<4xi32>
  util.return %r#1 : tensor<4xi32>
}

// CHECK-LABEL: util.func public @values() {
util.func @values() {
  // CHECK-NEXT: %0 = util.unfoldable_constant 3 : i32
  %0 = util.unfoldable_constant 3 : i32
  // CHECK-NEXT: %1 = util.unfoldable_constant {my.tag} @count : f32
  %1 = util.unfoldable_constant {my.tag} @count : f32
  // CHECK-NEXT: %2:2 = util.optimization_barrier {my.tag} %0, %1 : i32, f32
  %2:2 = util.optimization_barrier {my.tag} %0, %1 : i32, f32
  // CHECK-NEXT: %3 = util.optimization_barrier %0 : i32
  util.optimization_barrier %0 : i32
  // CHECK-NEXT: util.optimization_barrier
  util.optimization_barrier
  // CHECK-NEXT: %4 = util.buffer.constant : !util.buffer = "hello"
  %4 = util.buffer.constant : !util.buffer = "hello"
  // CHECK-NEXT: %5 = util.buffer.constant "table" {alignment = 8 : index} : !util.buffer = dense<1> : tensor<2xi8>
  %5 = util.buffer.constant "table" {alignment = 8 : index} : !util.buffer = dense<1> : tensor<2xi8>
  // CHECK-NEXT: %6 = util.string.format "layer {}"(%0) : (i32) -> !util.buffer
  %6 = util.string.format "layer {}"(%0) : (i32) -> !util.buffer
  util.return
}

// CHECK-LABEL: util.func public @unreachable() {
util.func @unreachable() {
  // CHECK-NEXT: util.scf.unreachable "say \22no\22" {my.tag}
  util.scf.unreachable "say \"no\"" {my.tag}
  // The name of the next op is not a message.
  // CHECK-NEXT: util.scf.unreachable
  // CHECK-NEXT: "util.other"() : () -> ()
  util.scf.unreachable
  "util.other"() : () -> ()
  // CHECK-NEXT: util.unreachable "never"
  util.unreachable "never"
}
