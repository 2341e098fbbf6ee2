package dev.gauntlet.api.chase;

/**
 * A tank's input for one tick. Both values are clamped to the range from -1 to 1, and rounded to
 * thousandths.
 *
 * @param drive 1 is full speed ahead, 0.3 cells a tick
 * @param steer 1 is a full turn from x towards y, {@link #TURN} a tick
 */
public record Controls(double drive, double steer) {
  /** The radians that a tank can turn in a tick. */
  public static final double TURN = Math.PI / 8;

  /** The input that makes the tank stand still. */
  public static final Controls STOP = new Controls(0, 0);

  private static final double MAX_ANGLE_TO_DRIVE = 0.8;

  /** Clamps and rounds both values. */
  public Controls {
    drive = (double) Math.round(1000 * Math.max(-1, Math.min(drive, 1))) / 1000;
    steer = (double) Math.round(1000 * Math.max(-1, Math.min(steer, 1))) / 1000;
  }

  /** Steers through an angle from {@link Tank#angleTo}, and drives ahead if the angle is small. */
  public static Controls towards(double angle) {
    return new Controls(Math.abs(angle) < MAX_ANGLE_TO_DRIVE ? 1 : 0, angle / TURN);
  }
}
