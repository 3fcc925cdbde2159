func.func private @clamp(%x: f32, %limit: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %positive = arith.maximumf %x, %zero : f32
  %clamped = arith.minimumf %limit, %positive : f32
  return %clamped : f32
}

func.func @activate(%x: f32, %weight: f32, %limit: f32, %length: i32) -> (f32, i32) {
  %weighted = arith.mulf %x, %weight : f32
  %result = func.call @clamp(%weighted, %limit) : (f32, f32) -> f32
  %eight = arith.constant 8 : i32
  %blocks = arith.ceildivui %length, %eight : i32
  return %result, %blocks : f32, i32
}
