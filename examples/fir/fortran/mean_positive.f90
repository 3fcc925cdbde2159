real function mean_positive(x)
  real, intent(in) :: x(:)
  integer :: i, taken
  mean_positive = 0.0
  taken = 0
  do i = 1, size(x)
    if (x(i) > 0.0) then
      mean_positive = mean_positive + x(i)
      taken = taken + 1
    end if
  end do
  if (taken > 0) mean_positive = mean_positive / real(taken)
end function
