module {
  func.func @f(%arg0: f32, %arg1: f32) -> f32 {
    %0 = complex.create %arg0, %arg0 : complex<f32>
    %1 = complex.create %arg1, %arg1 : complex<f32>
    %2 = complex.sub %0, %1 : complex<f32>
    %3 = complex.add %2, %1 : complex<f32>
    %4 = complex.re %3 : complex<f32>
    return %4 : f32
  }
}
