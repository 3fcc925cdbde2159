// RUN: assay-opt --assay-simplify-regions=counts %s -o %t 2>&1 | FileCheck %s -DU=1 -DO=1 -DA=1 -DM=1 -DR=1
// RUN: assay-opt --assay-simplify-regions=counts %t -o /dev/null 2>&1 | FileCheck %s -DU=0 -DO=0 -DA=0 -DM=0 -DR=0
// RUN: assay check %s %t --require=proved

// DEFINE: %{without} = assay-opt %s -o /dev/null --assay-simplify-regions='counts
// RUN: %{without} unreachable-blocks=0' 2>&1 | FileCheck %s -DU=0 -DO=1 -DA=1 -DM=1 -DR=1
// RUN: %{without} dead-code=0' 2>&1 | FileCheck %s -DU=1 -DO=0 -DA=0 -DM=1 -DR=1
// RUN: %{without} merge-blocks=0' 2>&1 | FileCheck %s -DU=1 -DO=1 -DA=1 -DM=0 -DR=1
// RUN: %{without} redundant-arguments=0' 2>&1 | FileCheck %s -DU=1 -DO=1 -DA=1 -DM=1 -DR=0

// CHECK:      assay-simplify-regions: [[U]] unreachable blocks
// CHECK-NEXT: assay-simplify-regions: [[O]] dead ops
// CHECK-NEXT: assay-simplify-regions: [[A]] dead arguments
// CHECK-NEXT: assay-simplify-regions: [[M]] merged blocks
// CHECK-NEXT: assay-simplify-regions: [[R]] redundant arguments

func.func @f(%c: i1, %d: i1, %x: i32, %y: i32) -> i32 {
  %dead = arith.addi %x, %y : i32
  cf.cond_br %c, ^next(%dead, %x : i32, i32), ^next(%y, %x : i32, i32)
^next(%unused: i32, %same: i32):
  cf.cond_br %d, ^left, ^right
^left:
  return %same : i32
^right:
  return %y : i32
^unreachable:
  ub.unreachable
}
