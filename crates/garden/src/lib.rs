//! Internal to Illusion Garden: growing, editing, walking and keeping gardens.
