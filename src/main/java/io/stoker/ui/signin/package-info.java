/** Signing in, by password, through an identity provider or by invitation. */
@NullMarked
package io.stoker.ui.signin;

import org.jspecify.annotations.NullMarked;
