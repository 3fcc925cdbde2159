module {
  util.global private @f = 0.000000e+00 : f32
  util.func public @shared() -> (f32, f32) {
    %f = util.global.load @f : f32
    %0 = arith.negf %f fastmath<nsz> : f32
    %1 = arith.addf %0, %0 : f32
    %2 = arith.mulf %0, %f : f32
    util.return %1, %2 : f32, f32
  }
}
