// RUN: assay-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{initial value has type 'i64', but the global holds 'i32'}}
util.global @g : i32 = 1 : i64

// -----

// expected-error @+1 {{initial value has type 'tensor<3xi32>', but the global holds 'tensor<4xi32>'}}
util.global @g : tensor<4xi32> = dense<1> : tensor<3xi32>

// -----

// expected-error @+1 {{expected an initial value that has a type}}
util.global @g = [1]

// -----

// expected-error @+1 {{expected ': type' or '= value'}}
util.global @g

// -----

// expected-error @+1 {{attribute 'inlining_policy' failed to satisfy constraint}}
util.global @g {inlining_policy = 1} : i32

// -----

util.func @f() {
  // expected-error @+1 {{@g does not name a util.global}}
  %0 = util.global.load @g : i32
  util.return
}

// -----

util.func @f(%x: i32) {
  // expected-error @+1 {{@f does not name a util.global}}
  util.global.store %x, @f : i32
  util.return
}

// -----

util.global mutable @g : i32
module {
  util.func @f() {
    // expected-error @+1 {{@g does not name a util.global}}
    %0 = util.global.address @g : !util.ptr<i32>
    util.return
  }
}

// -----

util.global mutable @g : i32
util.func @f() {
  // expected-error @+1 {{result has type 'f32', but the global holds 'i32'}}
  %0 = util.global.load @g : f32
  util.return
}

// -----

util.global mutable @g : tensor<4xi32>
util.func @f(%x: tensor<?xi32>) {
  // expected-error @+1 {{a store needs exactly the global's type 'tensor<4xi32>'}}
  util.global.store %x, @g : tensor<?xi32>
  util.return
}

// -----

util.func @f(%p: !util.ptr<i32>) {
  // expected-error @+1 {{result has type 'i64', but the global holds 'i32'}}
  %0 = util.global.load.indirect %p : !util.ptr<i32> -> i64
  util.return
}

// -----

util.func @f(%x: i64, %p: !util.ptr<i32>) {
  // expected-error @+1 {{value has type 'i64', but the global holds 'i32'}}
  util.global.store.indirect %x, %p : i64 -> !util.ptr<i32>
  util.return
}

// -----

util.global mutable @g : i32
util.func @f() {
  // expected-error @+1 {{is marked immutable, but @g is mutable}}
  %0 = util.global.load immutable @g : i32
  util.return
}

// -----

util.global mutable @g : i32
util.func @f() {
  // expected-error @+1 {{is marked immutable, but @g is mutable}}
  %0 = util.global.address immutable @g : !util.ptr<i32>
  util.return
}

// -----

func.func private @callee()
util.func @f() {
  // expected-error @+1 {{@callee does not name a util.func}}
  util.call @callee() : () -> ()
  util.return
}

// -----

util.func private @callee(i32)
util.func @f() {
  // expected-error @+1 {{has type '() -> ()', but @callee has type '(i32) -> ()'}}
  util.call @callee() : () -> ()
  util.return
}

// -----

util.func private @callee(%x: i32) -> %x
util.func @f(%x: i32) {
  // expected-error @+1 {{must tie its results as @callee does}}
  %0 = util.call @callee(%x) : (i32) -> i32
  util.return
}

// -----

util.func @f() {
  // expected-error @+1 {{result 0 is tied to position -2, but there are 0 arguments}}
  %0 = util.call @f() {tied_operands = [-2 : index]} : () -> i32
  util.return
}

// -----

// expected-error @+1 {{result 0 is tied to position 1, but there are 1 arguments}}
"util.func"() <{function_type = (i32) -> i32, sym_name = "f", sym_visibility = "private",
                tied_operands = [1 : index]}> ({}) : () -> ()

// -----

// expected-error @+1 {{has 1 results, but 2 entries in tied_operands}}
"util.func"() <{function_type = (i32) -> i32, sym_name = "f", sym_visibility = "private",
                tied_operands = [0 : index, 0 : index]}> ({}) : () -> ()

// -----

// expected-error @+1 {{result is tied to %y, which is not an argument}}
util.func private @f(%x: i32) -> %y

// -----

// expected-error @+1 {{expected all arguments to be named, or none}}
util.func private @f(%x: i32, i32)

// -----

// expected-error @+1 {{expected all arguments to be named, or none}}
util.func private @f(i32, %x: i32)

// -----

// expected-error @+1 {{expected a body that is not empty}}
util.func private @f() {}

// -----

// expected-error @+1 {{symbol declaration cannot have public visibility}}
util.func @f()

// -----

%c = arith.constant 1 : i32
// expected-note @+1 {{required by region isolation constraints}}
util.func @f() {
  // expected-error @+1 {{using value defined outside the region}}
  util.optimization_barrier %c : i32
  util.return
}

// -----

%c = arith.constant 1 : i32
// expected-note @+1 {{required by region isolation constraints}}
util.initializer {
  // expected-error @+1 {{using value defined outside the region}}
  util.optimization_barrier %c : i32
  util.return
}

// -----

// expected-error @+1 {{must have no arguments and no results}}
util.initializer {
^entry(%x: i32):
  util.return
}

// -----

// expected-error @+1 {{region with at least 1 blocks}}
util.initializer {}

// -----

func.func @f() {
  // expected-error @+1 {{expects parent op to be one of 'util.func, util.initializer, util.hoistable_conversion'}}
  util.return
}

// -----

util.func @f(%x: i64) -> i32 {
  // expected-error @+1 {{returns ('i64'), but ('i32') is expected}}
  util.return %x : i64
}

// -----

util.initializer {
  %c = arith.constant 1 : i32
  // expected-error @+1 {{returns ('i32'), but () is expected}}
  util.return %c : i32
}

// -----

util.func @f(%x: i32) {
  // expected-error @+1 {{result types must equal the operand types}}
  %0 = "util.optimization_barrier"(%x) : (i32) -> i64
  util.return
}

// -----

util.func @f() {
  // expected-error @+1 {{value must be a symbol or an attribute of type 'i64'}}
  %0 = "util.unfoldable_constant"() <{value = 1 : i32}> : () -> i64
  util.return
}
