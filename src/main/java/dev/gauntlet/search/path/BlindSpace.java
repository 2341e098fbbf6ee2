package dev.gauntlet.search.path;

import dev.gauntlet.api.StateSpace;

/** A view of a state space whose estimate is always 0. */
record BlindSpace(StateSpace space) implements StateSpace {
  @Override
  public int moveCount() {
    return space.moveCount();
  }

  @Override
  public boolean canMake(int move) {
    return space.canMake(move);
  }

  @Override
  public void make(int move) {
    space.make(move);
  }

  @Override
  public void undo(int move) {
    space.undo(move);
  }

  @Override
  public int inverse(int move) {
    return space.inverse(move);
  }

  @Override
  public boolean isGoal() {
    return space.isGoal();
  }

  @Override
  public int packedLength() {
    return space.packedLength();
  }

  @Override
  public void pack(long[] packed) {
    space.pack(packed);
  }

  @Override
  public void unpack(long[] packed) {
    space.unpack(packed);
  }
}
