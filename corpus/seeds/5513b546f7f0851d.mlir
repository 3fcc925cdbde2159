module {
  func.func @f(%arg0: f32) -> f32 {
    %0 = quant.qcast %arg0 : f32 to !quant.uniform<i8:f32, 5.000000e-01>
    %1 = quant.dcast %0 : !quant.uniform<i8:f32, 5.000000e-01> to f32
    return %1 : f32
  }
}
