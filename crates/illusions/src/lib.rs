//! Internal to Illusion Garden: the geometry of three illusions, and the lab that measures them.
