module @duplicates {
  util.global private @first {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @second {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @negative {inlining_policy = #util.inline.never} = -0.000000e+00 : f32
  util.global private @addressed {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.func public @get() -> (f32, f32, f32, !util.ptr<f32>, i1, f64, vector<4x2xf64>, index) attributes {note.names = [@duplicates::@first, @second]} {
    %first = util.global.load @first : f32
    %second = util.global.load @second : f32
    %negative = util.global.load @negative : f32
    %ptr_addressed = util.global.address @addressed : !util.ptr<f32>
    %cst = arith.constant 0.000000e+00 : f32
    %0 = math.isnan %cst : f32
    %false = arith.constant false
    %cst_0 = arith.constant 0x7FF0000000000000 : f64
    %1 = math.sinh %cst_0 : f64
    %cst_1 = arith.constant 2.2250738585072014E-308 : f64
    %2 = math.sinh %1 fastmath<nnan,ninf> : f64
    %cst_2 = arith.constant dense<[[1.000000e+01, 9.000000e+00], [8.000000e+00, -1.500000e+00], [6.000000e+00, 5.000000e+00], [4.000000e+00, 1.000000e+01]]> : vector<4x2xf64>
    %3 = math.sinh %cst_2 : vector<4x2xf64>
    %idx2 = index.constant 2
    %idx65536 = index.constant 65536
    %4 = index.add %idx2, %idx65536
    util.return %first, %second, %negative, %ptr_addressed, %0, %2, %3, %4 : f32, f32, f32, !util.ptr<f32>, i1, f64, vector<4x2xf64>, index
  }
}
