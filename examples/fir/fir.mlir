// What FIR's lowering to LLVM does not say: the structured control flow, which one of the passes
// under test removes before that lowering, and what a caller may pass.

!T = i17
!Carried = i18

// Loops run a number of times that is fixed at their start.
func.func @fir.do_loop(%low: index, %high: index, %step: index, %first: !Carried,
                       %body: (index, !Carried) -> !Carried {assay.region = "fir.result"}) -> !Carried
    attributes {assay.variadic = [!Carried], assay.ignores = ["operandSegmentSizes", "unordered"]} {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %span = arith.subi %high, %low : index
  %rounded = arith.addi %span, %step : index
  %trips = arith.divsi %rounded, %step : index
  cf.br ^test(%low, %first, %trips : index, !Carried, index)
^test(%i: index, %carried: !Carried, %left: index):
  %goes_on = arith.cmpi sgt, %left, %zero : index
  cf.cond_br %goes_on, ^iterate, ^done
^iterate:
  %next = call_indirect %body(%i, %carried) : (index, !Carried) -> !Carried
  %next_i = arith.addi %i, %step overflow<nsw> : index
  %fewer = arith.subi %left, %one : index
  cf.br ^test(%next_i, %next, %fewer : index, !Carried, index)
^done:
  return %carried : !Carried
}

func.func @fir.if(%condition: i1, %then: () -> !Carried {assay.region = "fir.result"},
                  %else: () -> !Carried {assay.region = "fir.result"}) -> !Carried
    attributes {assay.variadic = [!Carried]} {
  %chosen = scf.if %condition -> !Carried {
    %a = func.call_indirect %then() : () -> !Carried
    scf.yield %a : !Carried
  } else {
    %b = func.call_indirect %else() : () -> !Carried
    scf.yield %b : !Carried
  }
  return %chosen : !Carried
}

// An argument refers to memory of its own type. Without these, it could be null or misaligned.
func.func @scalar(%memory: memref<!T>) -> !fir.ref<!T>
    attributes {assay.argument, assay.for_any = [!T]} {
  %ref = builtin.unrealized_conversion_cast %memory : memref<!T> to !fir.ref<!T>
  return %ref : !fir.ref<!T>
}

func.func @logical(%memory: memref<i32>) -> !fir.ref<!fir.logical<4>> attributes {assay.argument} {
  %ref = builtin.unrealized_conversion_cast %memory : memref<i32> to !fir.ref<!fir.logical<4>>
  return %ref : !fir.ref<!fir.logical<4>>
}

// An assumed-shape array comes with its size.
func.func @box(%memory: memref<?x!T>) -> !fir.box<!fir.array<?x!T>>
    attributes {assay.argument, assay.for_any = [!T]} {
  %descriptor:5 = builtin.unrealized_conversion_cast %memory
      : memref<?x!T> to !llvm.ptr, !llvm.ptr, i64, i64, i64
  %ref = builtin.unrealized_conversion_cast %descriptor#1
      : !llvm.ptr to !fir.ref<!fir.array<?x!T>>
  %shape = "fir.shape"(%descriptor#3) : (i64) -> !fir.shape<1>
  %box = "fir.embox"(%ref, %shape) {operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>}
      : (!fir.ref<!fir.array<?x!T>>, !fir.shape<1>) -> !fir.box<!fir.array<?x!T>>
  return %box : !fir.box<!fir.array<?x!T>>
}

// The procedure works out the shape of an array, so the caller passes only its elements.
func.func @vector(%memory: memref<?x!T>) -> !fir.ref<!fir.array<101x!T>>
    attributes {assay.argument, assay.for_any = [!T, 101]} {
  %descriptor:5 = builtin.unrealized_conversion_cast %memory
      : memref<?x!T> to !llvm.ptr, !llvm.ptr, i64, i64, i64
  %ref = builtin.unrealized_conversion_cast %descriptor#1
      : !llvm.ptr to !fir.ref<!fir.array<101x!T>>
  return %ref : !fir.ref<!fir.array<101x!T>>
}

func.func @matrix(%memory: memref<?x!T>) -> !fir.ref<!fir.array<101x102x!T>>
    attributes {assay.argument, assay.for_any = [!T, 101, 102]} {
  %descriptor:5 = builtin.unrealized_conversion_cast %memory
      : memref<?x!T> to !llvm.ptr, !llvm.ptr, i64, i64, i64
  %ref = builtin.unrealized_conversion_cast %descriptor#1
      : !llvm.ptr to !fir.ref<!fir.array<101x102x!T>>
  return %ref : !fir.ref<!fir.array<101x102x!T>>
}

func.func @logicals(%memory: memref<?xi32>) -> !fir.ref<!fir.array<101x!fir.logical<4>>>
    attributes {assay.argument, assay.for_any = [101]} {
  %descriptor:5 = builtin.unrealized_conversion_cast %memory
      : memref<?xi32> to !llvm.ptr, !llvm.ptr, i64, i64, i64
  %ref = builtin.unrealized_conversion_cast %descriptor#1
      : !llvm.ptr to !fir.ref<!fir.array<101x!fir.logical<4>>>
  return %ref : !fir.ref<!fir.array<101x!fir.logical<4>>>
}
