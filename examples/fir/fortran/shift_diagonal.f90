subroutine shift_diagonal(n, a, offset, weight)
  integer :: n, a(n, n), offset, weight, i
  do i = 1, n
    a(i, i) = a(i, i) + (offset * weight + 1) - min(offset, weight)
  end do
end subroutine
