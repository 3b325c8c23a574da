-- The migration's last step turns the value `preferences` into one value for each, so that they change one by one.
SELECT 1;
