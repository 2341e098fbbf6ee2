/**
 * Reading and writing text: files and tables as people save them, and names and numbers as people
 * type them.
 */
@NullMarked
package dev.gauntlet.text;

import org.jspecify.annotations.NullMarked;
