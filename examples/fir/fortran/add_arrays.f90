subroutine add_arrays(n, a, b, c, k)
  integer :: n, a(n), b(n), c(n), k
  c = a + k * b
end subroutine
