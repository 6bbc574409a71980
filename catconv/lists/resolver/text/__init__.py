"""What only pasted text needs: its head, its forces and size, and second readings. `blocks/` reads each unit."""
