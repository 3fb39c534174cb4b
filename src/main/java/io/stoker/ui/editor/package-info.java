/** The job form, with a class for each section. */
@NullMarked
package io.stoker.ui.editor;

import org.jspecify.annotations.NullMarked;
