// RUN: assay-opt --split-input-file --allow-unregistered-dialect --assay-simplify-regions %s | FileCheck %s

// CHECK-LABEL: @unreachable_cycle
// CHECK-NEXT:    scf.execute_region
// CHECK-NEXT:      "test.effect"
// CHECK-NEXT:      scf.yield
// CHECK-NEXT:    }
// CHECK-NEXT:    return
func.func @unreachable_cycle() {
  scf.execute_region {
    "test.effect"() : () -> ()
    scf.yield
  ^a:
    cf.br ^b
  ^b:
    cf.br ^a
  }
  return
}

// -----

// CHECK-LABEL: @dead_cycle
// CHECK-NEXT:    cf.br ^bb1{{$}}
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    "test.again"
// CHECK-NEXT:    cf.cond_br %0, ^bb1, ^bb2
func.func @dead_cycle(%x: i32, %c: i1) {
  cf.br ^loop(%x : i32)
^loop(%a: i32):
  %again = "test.again"() : () -> i1
  %next = scf.if %c -> i32 {
    %sum = arith.addi %a, %x : i32
    scf.yield %sum : i32
  } else {
    scf.yield %a : i32
  }
  cf.cond_br %again, ^loop(%next : i32), ^exit
^exit:
  return
}

// -----

// CHECK-LABEL: @unknown_terminator
// CHECK:         "test.br"(%arg0)[^bb1]
// CHECK-NEXT:  ^bb1(%{{.*}}: i32):
func.func @unknown_terminator(%x: i32) {
  "test.br"(%x)[^next] : (i32) -> ()
^next(%unused: i32):
  return
}

// -----

// CHECK-LABEL: @shared_argument
// CHECK-NEXT:    cf.cond_br %arg0, ^bb1(%arg1 : i32), ^bb1(%arg2 : i32)
// CHECK-NEXT:  ^bb1(%[[NEW:.*]]: i32):
// CHECK-NEXT:    arith.muli %[[NEW]], %[[NEW]]
// CHECK-NOT:   ^bb2
func.func @shared_argument(%c: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c, ^a, ^b
^a:
  %0 = arith.muli %x, %x : i32
  return %0 : i32
^b:
  %1 = arith.muli %y, %y : i32
  return %1 : i32
}

// -----

// Merging ^one and ^two moves the operands in which ^left and ^right differ.
// CHECK-LABEL: @merge_after_merge
// CHECK-NEXT:    cf.cond_br %arg0, ^bb2(%arg2, %arg2 : i32, i32), ^bb2(%arg3, %arg4 : i32, i32)
// CHECK:       ^bb2(%[[P:.*]]: i32, %[[Q:.*]]: i32):
// CHECK-NEXT:    cf.cond_br %arg1, ^bb1(%[[P]], %arg2 : i32, i32), ^bb1(%[[Q]], %arg3 : i32, i32)
func.func @merge_after_merge(%c: i1, %d: i1, %x: i32, %y: i32, %z: i32) -> i32 {
  cf.cond_br %c, ^left, ^right
^one(%p: i32):
  %0 = arith.subi %p, %x : i32
  return %0 : i32
^two(%q: i32):
  %1 = arith.subi %q, %y : i32
  return %1 : i32
^left:
  cf.cond_br %d, ^one(%x : i32), ^two(%x : i32)
^right:
  cf.cond_br %d, ^one(%y : i32), ^two(%z : i32)
}

// -----

// CHECK-LABEL: @escaping_argument
// CHECK:       ^bb3(
func.func @escaping_argument(%c: i1, %x: i32, %y: i32, %z: i32) -> i32 {
  cf.cond_br %c, ^first(%x : i32), ^first(%y : i32)
^first(%a: i32):
  %0 = "test.poll"(%a) : (i32) -> i1
  cf.cond_br %0, ^choose, ^exit
^choose:
  cf.cond_br %c, ^second(%z : i32), ^second(%x : i32)
^second(%b: i32):
  %1 = "test.poll"(%b) : (i32) -> i1
  cf.cond_br %1, ^choose, ^exit
^exit:
  return %a : i32
}

// -----

// CHECK-LABEL: @different_flags
// CHECK:         arith.addi %arg1, %arg1 overflow<nsw>
// CHECK:         arith.addi %arg1, %arg1 : i32
func.func @different_flags(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^a, ^b
^a:
  %0 = arith.addi %x, %x overflow<nsw> : i32
  return %0 : i32
^b:
  %1 = arith.addi %x, %x : i32
  return %1 : i32
}

// -----

// An unknown op may need a constant. Its exact copies still merge.
// CHECK-LABEL: @unknown_operand
// CHECK:         "test.br"()[^bb1, ^bb2, ^bb1]
// CHECK:         "test.use"(%arg0)
// CHECK:         "test.use"(%arg1)
func.func @unknown_operand(%x: i32, %y: i32) {
  "test.br"()[^a, ^b, ^c] : () -> ()
^a:
  "test.use"(%x) : (i32) -> ()
  return
^b:
  "test.use"(%y) : (i32) -> ()
  return
^c:
  "test.use"(%x) : (i32) -> ()
  return
}

// -----

// CHECK-LABEL: @unknown_predecessor
// CHECK:         "test.br"()[^bb1, ^bb2, ^bb1]
func.func @unknown_predecessor(%x: i32, %y: i32) -> i32 {
  "test.br"()[^a, ^b, ^c] : () -> ()
^a:
  return %x : i32
^b:
  return %y : i32
^c:
  return %x : i32
}

// -----

// CHECK-LABEL: @token
// CHECK-NEXT:    cf.cond_br %arg0, ^bb1, ^bb2
func.func @token(%c: i1, %x: !async.token, %y: !async.token) -> !async.token {
  cf.cond_br %c, ^a, ^b
^a:
  return %x : !async.token
^b:
  return %y : !async.token
}

// -----

// What is computed from an argument of a nested block is no affine symbol.
// CHECK-LABEL: @affine_symbol
// CHECK:         cf.cond_br %arg0, ^bb1, ^bb2
func.func @affine_symbol(%c: i1, %m: memref<?xi32>, %x: index, %y: index) -> i32 {
  %r = scf.execute_region -> i32 {
    cf.cond_br %c, ^a, ^b
  ^a:
    %i = arith.addi %x, %x : index
    %0 = affine.load %m[symbol(%i)] : memref<?xi32>
    scf.yield %0 : i32
  ^b:
    %j = arith.addi %y, %y : index
    %1 = affine.load %m[symbol(%j)] : memref<?xi32>
    scf.yield %1 : i32
  }
  return %r : i32
}

// -----

// CHECK-LABEL: @two_edges_from_one_block
// CHECK-NEXT:    cf.cond_br %arg0, ^bb1(%arg1 : i32), ^bb1(%arg2 : i32)
// CHECK-NEXT:  ^bb1(%[[A:.*]]: i32):
// CHECK-NEXT:    return %[[A]], %arg1
func.func @two_edges_from_one_block(%c: i1, %x: i32, %y: i32) -> (i32, i32) {
  cf.cond_br %c, ^next(%x, %x : i32, i32), ^next(%y, %x : i32, i32)
^next(%a: i32, %b: i32):
  return %a, %b : i32, i32
}

// -----

// CHECK-LABEL: @through_a_loop_with_two_entries
// CHECK-NEXT:    cf.cond_br %arg0, ^bb1, ^bb2
// CHECK:         return %arg1
func.func @through_a_loop_with_two_entries(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^a(%x : i32), ^b(%x : i32)
^a(%p: i32):
  cf.br ^b(%p : i32)
^b(%q: i32):
  cf.cond_br %c, ^a(%q : i32), ^exit
^exit:
  return %q : i32
}

// -----

// Any branch that implements the interface will do.
// CHECK-LABEL: @invoke
// CHECK:         llvm.invoke @callee() to ^bb1 unwind ^bb2
llvm.func @callee() -> i32
llvm.func @personality(...) -> i32
llvm.func @invoke(%x: i32) -> i32 attributes {personality = @personality} {
  %0 = llvm.invoke @callee() to ^next(%x : i32) unwind ^pad(%x : i32) : () -> i32
^next(%unused: i32):
  llvm.return %0 : i32
^pad(%same: i32):
  %1 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return %same : i32
}
