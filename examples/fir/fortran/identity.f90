subroutine identity(a, scale)
  real :: a(3, 3), scale
  integer :: i, j
  do j = 1, 3
    do i = 1, 3
      a(i, j) = merge(2.0 * scale, 0.0, i == j)
    end do
  end do
end subroutine
