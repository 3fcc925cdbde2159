module @duplicates {
  util.global private @first {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @second {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @negative {inlining_policy = #util.inline.never} = -0.000000e+00 : f32
  util.global private @addressed {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.func public @get() -> (f32, f32, f32, !util.ptr<f32>, index, i32) attributes {note.names = [@duplicates::@first, @second]} {
    %first = util.global.load @first : f32
    %cst = arith.constant 1.000000e-01 : f32
    %0 = arith.mulf %first, %cst : f32
    %c1_i32 = arith.constant 1 : i32
    %1 = arith.index_cast %c1_i32 : i32 to index
    %2 = arith.index_cast %1 : index to i32
    %c521966258_i32 = arith.constant 521966258 : i32
    %3 = arith.xori %2, %c521966258_i32 : i32
    %c64_i32 = arith.constant 64 : i32
    %4 = arith.addi %c64_i32, %2 : i32
    %5 = arith.subf %0, %first : f32
    %idx-1 = index.constant -1
    %6 = index.cmp uge(%1, %idx-1)
    %7:4 = scf.if %6 -> (i32, i1, index, f32) {
      %g0 = util.global.load @g0 : i32
      %idx-4611686018427387904 = index.constant -4611686018427387904
      %11 = arith.addi %1, %idx-4611686018427387904 : index
      %cst_0 = arith.constant 0x7FF800000000008C : f64
      %cst_1 = arith.constant 5.000000e-01 : f64
      %12 = arith.minnumf %cst_0, %cst_1 : f64
      %cst_2 = arith.constant -5.000000e-01 : f64
      %13 = arith.maxnumf %12, %cst_2 : f64
      %14 = arith.fptoui %13 : f64 to i1
      %15:3 = scf.if %6 -> (index, i1, i32) {
        %16 = arith.xori %14, %6 : i1
        %17 = index.add %11, %1
        scf.yield %17, %16, %2 : index, i1, i32
      } else {
        %16 = arith.xori %14, %6 : i1
        %17 = arith.xori %g0, %2 : i32
        scf.yield %1, %16, %17 : index, i1, i32
      }
      scf.yield %15#2, %15#1, %15#0, %first : i32, i1, index, f32
    } else {
      %11 = arith.mulf %0, %first : f32
      %true = arith.constant true
      scf.yield %2, %true, %1, %11 : i32, i1, index, f32
    }
    %8:2 = scf.if %7#1 -> (i32, f32) {
      %11 = arith.addf %5, %7#3 : f32
      %12 = arith.xori %4, %7#0 : i32
      scf.yield %12, %11 : i32, f32
    } else {
      scf.yield %2, %first : i32, f32
    }
    %9 = arith.addf %5, %8#1 : f32
    %10 = arith.xori %4, %8#0 : i32
    %second = util.global.load @second : f32
    %negative = util.global.load @negative : f32
    %ptr_addressed = util.global.address @addressed : !util.ptr<f32>
    util.return %9, %second, %negative, %ptr_addressed, %7#2, %10 : f32, f32, f32, !util.ptr<f32>, index, i32
  }
  util.global private mutable @g0 = -521966259 : i32
}
