package io.stoker.access;

import io.stoker.platform.Problems;
import java.util.Locale;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.authentication.dao.DaoAuthenticationProvider;
import org.springframework.security.core.userdetails.User;
import org.springframework.security.core.userdetails.UserDetailsService;
import org.springframework.security.core.userdetails.UsernameNotFoundException;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;

/** Lets Spring Security check local passwords. */
@Configuration
class Passwords {
    @Bean
    PasswordEncoder passwordEncoder() {
        return PasswordEncoderFactories.createDelegatingPasswordEncoder();
    }

    @Bean
    AuthenticationProvider passwordCheck(Accounts accounts, PasswordEncoder encoder) {
        DaoAuthenticationProvider check = new DaoAuthenticationProvider(users(accounts));
        check.setPasswordEncoder(encoder);
        return check;
    }

    private static UserDetailsService users(Accounts accounts) {
        return typed -> Optional.of(typed.strip().toLowerCase(Locale.ROOT))
                .filter(Problems::isStorable)
                .flatMap(accounts::findById)
                .flatMap(account -> account.passwordHash()
                        .map(hash ->
                                User.withUsername(account.name()).password(hash).build()))
                .orElseThrow(() -> new UsernameNotFoundException("No such user"));
    }
}
