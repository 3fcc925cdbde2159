// RUN: assay-opt %s --allow-unregistered-dialect --assay-sink-defining-ops -o %t
// RUN: FileCheck %s < %t
// A second run changes nothing.
// RUN: assay-opt %t --allow-unregistered-dialect --assay-sink-defining-ops=counts 2> %t.counts | diff %t -
// RUN: FileCheck %s --check-prefix=AGAIN < %t.counts
// AGAIN: 0 ops sunk to a later block
// AGAIN: 0 ops sunk into a region
// AGAIN: 0 reordered blocks

func.func private @use(i32)
util.global private mutable @variable : i32
util.global private @fixed : i32

// CHECK-LABEL: util.initializer
// CHECK-NEXT: util.global.load immutable
// CHECK-NEXT: arith.constant 1
// CHECK-NEXT: util.global.store
// CHECK-NEXT: arith.addi
// CHECK-NEXT: util.global.store
util.initializer {
  %one = arith.constant 1 : i32
  %early = util.global.load immutable @fixed : i32
  %sum = arith.addi %early, %one : i32
  util.global.store %one, @fixed : i32
  util.global.store %sum, @variable : i32
  util.return
}

// CHECK-LABEL: @common_dominator
// CHECK-NEXT: arith.constant 20
// CHECK-NEXT: cf.cond_br
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: call @use(%arg2)
// CHECK-NEXT: arith.constant 10
// CHECK-NEXT: call @use(%c10_i32)
// CHECK: ^bb3:
// CHECK-NEXT: arith.constant 30
// CHECK-NEXT: return
func.func @common_dominator(%a: i1, %b: i1, %x: i32) -> (i32, i32) {
  %ten = arith.constant 10 : i32
  %twenty = arith.constant 20 : i32
  %thirty = arith.constant 30 : i32
  cf.cond_br %a, ^outer, ^exit
^outer:
  call @use(%x) : (i32) -> ()
  call @use(%ten) : (i32) -> ()
  cf.cond_br %b, ^inner, ^exit
^inner:
  call @use(%ten) : (i32) -> ()
  call @use(%twenty) : (i32) -> ()
  cf.br ^exit
^exit:
  return %twenty, %thirty : i32, i32
}

// CHECK-LABEL: @chain_across_blocks
// CHECK-NEXT: cf.br
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: cf.cond_br
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: arith.divsi
// CHECK-NEXT: arith.mulsi_extended
// CHECK-NEXT: arith.xori
// CHECK-NEXT: return
func.func @chain_across_blocks(%c: i1, %x: i32, %y: i32) -> i32 {
  %quotient = arith.divsi %x, %y : i32
  cf.br ^next
^next:
  %low, %high = arith.mulsi_extended %quotient, %x : i32
  %mixed = arith.xori %low, %high : i32
  cf.cond_br %c, ^used, ^unused
^used:
  return %mixed : i32
^unused:
  return %x : i32
}

// CHECK-LABEL: @effects_stay
// CHECK-NEXT: util.global.load
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: "other.op"
// CHECK-NEXT: scf.execute_region
// CHECK-NEXT: util.global.load immutable
func.func @effects_stay() -> (i32, memref<i32>, i32, i32) {
  %loaded = util.global.load @variable : i32
  %buffer = memref.alloc() : memref<i32>
  %unknown = "other.op"() : () -> i32
  %nested = scf.execute_region -> i32 {
    %inner = util.global.load immutable @fixed : i32
    scf.yield %inner : i32
  }
  cf.br ^exit
^exit:
  return %loaded, %buffer, %unknown, %nested : i32, memref<i32>, i32, i32
}

// An op stops before a loop, passes over one, and sinks within its own.
// CHECK-LABEL: @loop
// CHECK-NEXT: cf.br
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: arith.constant 1
// CHECK-NEXT: cf.br
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: cf.cond_br
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: arith.muli
// CHECK: ^bb4:
// CHECK-NEXT: arith.constant 2
func.func @loop(%c: i1, %x: i32) -> i32 {
  %inside = arith.constant 1 : i32
  %after = arith.constant 2 : i32
  cf.br ^before
^before:
  cf.br ^header
^header:
  %product = arith.muli %x, %inside : i32
  cf.cond_br %c, ^body, ^exit
^body:
  call @use(%product) : (i32) -> ()
  cf.br ^header
^exit:
  return %after : i32
}

// CHECK-LABEL: @irreducible
// CHECK-NEXT: arith.constant 1
// CHECK-NEXT: arith.constant 2
// CHECK-NEXT: cf.cond_br
func.func @irreducible(%c: i1) {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  cf.cond_br %c, ^left, ^right
^left:
  call @use(%one) : (i32) -> ()
  cf.br ^right
^right:
  call @use(%two) : (i32) -> ()
  cf.br ^left
}

// CHECK-LABEL: @unreachable_user
// CHECK-NEXT: arith.constant 2
// CHECK-NEXT: cf.br
// CHECK: ^bb2:
// CHECK-NEXT: arith.constant 1
func.func @unreachable_user() -> i32 {
  %also_live = arith.constant 1 : i32
  %only_dead = arith.constant 2 : i32
  cf.br ^exit
^dead:
  %cycle = arith.addi %cycle, %also_live : i32
  return %only_dead : i32
^exit:
  return %also_live : i32
}

// CHECK-LABEL: @regions
// CHECK-NEXT: arith.constant 2
// CHECK-NEXT: scf.if
// CHECK-NEXT: call @use(%c2_i32)
// CHECK-NEXT: arith.constant 3
// CHECK-NEXT: scf.for
// CHECK: scf.if
// CHECK-NEXT: arith.constant 1
// CHECK-NEXT: arith.addi
func.func @regions(%c: i1, %n: index) {
  %one = arith.constant 1 : i32
  %deep = arith.addi %one, %one : i32
  %both_arms = arith.constant 2 : i32
  %in_loop = arith.constant 3 : i32
  scf.if %c {
    func.call @use(%both_arms) : (i32) -> ()
    scf.for %i = %n to %n step %n {
      func.call @use(%in_loop) : (i32) -> ()
    }
    scf.if %c {
      func.call @use(%deep) : (i32) -> ()
    }
  } else {
    func.call @use(%both_arms) : (i32) -> ()
  }
  return
}

// CHECK-LABEL: @captures_follow
// CHECK-NEXT: cf.br
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: arith.constant 1
// CHECK-NEXT: scf.while
func.func @captures_follow(%c: i1) -> i32 {
  %one = arith.constant 1 : i32
  %result = scf.while : () -> i32 {
    scf.condition(%c) %one : i32
  } do {
  ^body(%unused: i32):
    scf.yield
  }
  cf.br ^exit
^exit:
  return %result : i32
}

// CHECK-LABEL: @unknown_region
// CHECK-NEXT: call @use
// CHECK-NEXT: arith.constant 1
// CHECK-NEXT: "other.region"
// CHECK-NEXT: arith.addi
// CHECK-NEXT: "other.effect"
func.func @unknown_region(%x: i32) {
  %one = arith.constant 1 : i32
  call @use(%x) : (i32) -> ()
  "other.region"() ({
    %two = arith.addi %one, %one : i32
    "other.effect"() : () -> ()
    "other.yield"(%two) : (i32) -> ()
  }) : () -> ()
  return
}

// The division is a valid symbol only at the top of the function.
// CHECK-LABEL: @affine_symbol
// CHECK-NEXT: arith.divui
// CHECK-NEXT: arith.addi
// CHECK-NEXT: scf.if
// CHECK-NEXT: arith.constant 7
// CHECK-NEXT: affine.store
func.func @affine_symbol(%c: i1, %n: index, %buffer: memref<?xi32>) {
  %quotient = arith.divui %n, %n : index
  %position = arith.addi %quotient, %n : index
  %seven = arith.constant 7 : i32
  scf.if %c {
    affine.store %seven, %buffer[symbol(%position)] : memref<?xi32>
  }
  return
}

// CHECK-LABEL: @op_tied_to_its_parent
// CHECK: linalg.index
// CHECK-NEXT: scf.if
func.func @op_tied_to_its_parent(%c: i1, %out: memref<4xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%out : memref<4xindex>) {
  ^body(%old: index):
    %i = linalg.index 0 : index
    %new = scf.if %c -> index {
      scf.yield %i : index
    } else {
      scf.yield %old : index
    }
    linalg.yield %new : index
  }
  return
}

// The order comes from the uses, and not from where the ops started.
// CHECK-LABEL: @order
// CHECK-NEXT: arith.constant 3
// CHECK-NEXT: arith.constant 1
// CHECK-NEXT: arith.subi
// CHECK-NEXT: arith.constant 2
// CHECK-NEXT: return
func.func @order() -> (i32, i32) {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32
  %difference = arith.subi %three, %one : i32
  return %difference, %two : i32, i32
}
