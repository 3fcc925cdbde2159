// The fold of `extract_slice` takes each element of a slice to have its own place.
// RUN: assay check %s --passes=canonicalize | FileCheck %s
// CHECK: {{^}}proved

func.func @f(%slice: tensor<2xi8>, %whole: tensor<4xi8>, %stride: index) -> tensor<2xi8> {
  %filled = tensor.insert_slice %slice into %whole[0] [2] [%stride] : tensor<2xi8> into tensor<4xi8>
  %back = tensor.extract_slice %filled[0] [2] [%stride] : tensor<4xi8> to tensor<2xi8>
  return %back : tensor<2xi8>
}
