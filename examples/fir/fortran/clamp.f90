subroutine clamp(n, x, low, high)
  integer :: n, i
  real :: x(n), low, high
  do i = 1, n
    if (x(i) < low) then
      x(i) = low
    else if (x(i) > high) then
      x(i) = high
    end if
  end do
end subroutine
