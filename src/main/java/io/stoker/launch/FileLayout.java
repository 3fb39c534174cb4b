package io.stoker.launch;

import java.util.function.UnaryOperator;

/**
 * Where a runner puts things.
 *
 * @param folder holds the plan's own files
 * @param addressOf gives the address of a path in that folder
 * @param other turns any other address of the job into one that this runner's Spark can open
 */
public record FileLayout(String folder, UnaryOperator<String> addressOf, UnaryOperator<String> other) {}
