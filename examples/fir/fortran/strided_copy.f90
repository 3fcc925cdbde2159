subroutine strided_copy(n, step, x, y)
  integer :: n, step, i, k
  real :: x(*), y(*)
  if (step <= 0) return
  k = 1
  do i = 1, n, step
    y(k) = x(i)
    k = k + 1
  end do
end subroutine
