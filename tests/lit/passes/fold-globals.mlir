// Each rewrite, beside the near misses that it must leave alone.
// RUN: assay-opt --split-input-file --allow-unregistered-dialect --assay-fold-globals %s | FileCheck %s
// RUN: assay check %s --passes=assay-fold-globals --require=tested

// CHECK-LABEL: module @constant_stores
// CHECK-NEXT: util.global private mutable @readFirst : i32
// CHECK-NEXT: util.global public mutable @reset = 5
// CHECK-NEXT: util.global private @seenAtStartUp : i32
// CHECK-NEXT: util.func private @use
// CHECK: util.func public @get
// CHECK-DAG: %[[FIVE:.*]] = arith.constant 5
// CHECK-DAG: %[[SEVEN:.*]] = arith.constant 7
// CHECK: util.global.store %[[FIVE]], @readFirst
// CHECK-NEXT: util.global.store %[[FIVE]], @reset
// CHECK-NEXT: util.return %[[FIVE]], %[[SEVEN]],
module @constant_stores {
  util.global private mutable @same = 5 : i32
  util.global private mutable @setFirst : i32
  util.global private mutable @readFirst : i32
  util.global public mutable @reset = 5 : i32
  util.global private mutable @seenAtStartUp : i32
  util.func private @use(i32)
  util.initializer {
    %seven = arith.constant 7 : i32
    util.global.store %seven, @setFirst : i32
    %early = util.global.load @seenAtStartUp : i32
    util.call @use(%early) : (i32) -> ()
    util.global.store %seven, @seenAtStartUp : i32
    util.return
  }
  util.func @get() -> (i32, i32, i32) {
    %five = arith.constant 5 : i32
    %a = util.global.load @same : i32
    %b = util.global.load @setFirst : i32
    %c = util.global.load @readFirst : i32
    util.global.store %five, @same : i32
    util.global.store %five, @readFirst : i32
    util.global.store %five, @reset : i32
    util.return %a, %b, %c : i32, i32, i32
  }
}

// -----

// CHECK-LABEL: module @chains
// CHECK-NOT: @copy
// CHECK: util.func public @get
// CHECK-NEXT: util.global.load immutable @source
// CHECK-NEXT: util.global.load immutable @snapshot
module @chains {
  util.global private @source : i32
  util.global private @copy : i32
  util.global public mutable @live = 1 : i32
  util.global private @snapshot : i32
  util.func private @ask() -> i32
  util.initializer {
    %answer = util.call @ask() : () -> i32
    util.global.store %answer, @source : i32
    %a = util.global.load @source : i32
    util.global.store %a, @copy : i32
    %b = util.global.load @live : i32
    util.global.store %b, @snapshot : i32
    util.return
  }
  util.func @get() -> (i32, i32) {
    %a = util.global.load @copy : i32
    %b = util.global.load @snapshot : i32
    util.return %a, %b : i32, i32
  }
}

// -----

// A load that start-up runs is not flagged, and a global that is set twice stays mutable. So does
// one that a function stores whose value start-up keeps.
// CHECK-LABEL: module @immutability
// CHECK-NEXT: util.global private @once : i32
// CHECK-NEXT: util.global private mutable @twice = 1
// CHECK-NEXT: util.global private mutable @viaValue : i32
// CHECK: func.func private @helper
// CHECK-NEXT: util.global.load @once
// CHECK: func.func @get
// CHECK: util.global.load immutable @once
module @immutability {
  util.global private mutable @once : i32
  util.global private mutable @twice = 1 : i32
  util.global private mutable @viaValue : i32
  util.global private @callback : (i32) -> ()
  func.func private @ask() -> i32
  func.func private @set(%x: i32) {
    util.global.store %x, @viaValue : i32
    return
  }
  func.func private @helper() -> i32 {
    %v = util.global.load @once : i32
    return %v : i32
  }
  util.initializer {
    %early = func.call @helper() : () -> i32
    util.global.store %early, @twice : i32
    %answer = func.call @ask() : () -> i32
    util.global.store %answer, @once : i32
    %set = func.constant @set : (i32) -> ()
    util.global.store %set, @callback : (i32) -> ()
    util.return
  }
  func.func @get(%x: i32) -> (i32, i32, i32) {
    %c = util.global.load @viaValue : i32
    %set = util.global.load @callback : (i32) -> ()
    func.call_indirect %set(%x) : (i32) -> ()
    %a = util.global.load @once : i32
    %b = util.global.load @twice : i32
    return %a, %b, %c : i32, i32, i32
  }
}

// -----

// Each link folds the next, and the emptied initializers go.
// CHECK-LABEL: module @fixed_point
// CHECK-NEXT: util.func public @get
// CHECK-NEXT: arith.constant 81
module @fixed_point {
  util.global private mutable @a = 3 : i32
  util.global private mutable @b : i32
  util.global private mutable @c : i32
  util.initializer {
    %a = util.global.load @a : i32
    %b = arith.muli %a, %a : i32
    util.global.store %b, @b : i32
    util.return
  }
  util.initializer {
    %b = util.global.load @b : i32
    %c = arith.muli %b, %b : i32
    util.global.store %c, @c : i32
    util.return
  }
  util.func @get() -> i32 {
    %c = util.global.load @c : i32
    util.return %c : i32
  }
}

// -----

// CHECK-LABEL: module @duplicates
// CHECK-NEXT: util.global private @first
// CHECK-NEXT: util.global private @negative
// CHECK-NEXT: util.global private @addressed
// CHECK-NEXT: util.func public @get() {{.*}}note.names = [@duplicates::@first, @first]
// CHECK-NEXT: util.global.load immutable @first
// CHECK-NEXT: util.global.load immutable @first
module @duplicates {
  util.global private @first {inlining_policy = #util.inline.never} = 0.0 : f32
  util.global private @second {inlining_policy = #util.inline.never} = 0.0 : f32
  util.global private @negative {inlining_policy = #util.inline.never} = -0.0 : f32
  util.global private @addressed {inlining_policy = #util.inline.never} = 0.0 : f32
  util.func @get() -> (f32, f32, f32, !util.ptr<f32>) attributes {note.names = [@duplicates::@first, @second]} {
    %a = util.global.load @first : f32
    %b = util.global.load @second : f32
    %c = util.global.load @negative : f32
    %p = util.global.address @addressed : !util.ptr<f32>
    util.return %a, %b, %c, %p : f32, f32, f32, !util.ptr<f32>
  }
}

// -----

// CHECK-LABEL: module @ml_program
// CHECK-NEXT: ml_program.global private @given
// CHECK-NEXT: func.func @get
// CHECK-NEXT: arith.constant 4
// CHECK-NEXT: ml_program.global_load_const @given
// CHECK-NEXT: return
module @ml_program {
  ml_program.global private mutable @four(4 : i32) : i32
  ml_program.global private mutable @given(#ml_program.extern<i32>) : i32
  ml_program.global private mutable @unread(0 : i32) : i32
  func.func @get(%x: i32) -> (i32, i32) {
    %a = ml_program.global_load @four : i32
    %b = ml_program.global_load @given : i32
    ml_program.global_store @unread = %x : i32
    return %a, %b : i32, i32
  }
}

// -----

// CHECK-LABEL: module @failing_start_up
// CHECK-NEXT: util.initializer
// CHECK-NEXT: util.unreachable
module @failing_start_up {
  util.initializer {
    util.unreachable
  }
  util.func @f() {
    util.return
  }
}
