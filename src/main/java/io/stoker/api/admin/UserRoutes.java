package io.stoker.api.admin;

import static java.util.Objects.requireNonNullElse;

import io.stoker.access.Account;
import io.stoker.access.Caller;
import io.stoker.access.UserService;
import io.stoker.api.Body;
import io.stoker.api.Items;
import io.stoker.api.Paging;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Users")
@RestController
@RequestMapping("/api/v2/admin/users")
class UserRoutes {
    private final UserService users;

    record NewUser(
            @Nullable String name,
            @Nullable String password,
            @Nullable Boolean administrator) {}

    record UserJson(String name, boolean administrator, boolean disabled, boolean external) {
        static UserJson of(Account account) {
            return new UserJson(account.name(), account.isAdministrator(), account.isDisabled(), account.isExternal());
        }
    }

    UserRoutes(UserService users) {
        this.users = users;
    }

    @GetMapping
    Items<UserJson> listUsers(
            Caller caller,
            @RequestParam(defaultValue = "") String search,
            @RequestParam(defaultValue = "0") int page,
            @RequestParam(defaultValue = "100") int size) {
        return Items.of(users.list(caller, search, Paging.of(page, size)), UserJson::of);
    }

    @PostMapping
    UserJson addUser(Caller caller, Body<NewUser> body) {
        NewUser user = body.read();
        return UserJson.of(users.create(
                caller,
                Body.word(user.name()),
                requireNonNullElse(user.password(), ""),
                requireNonNullElse(user.administrator(), false)));
    }

    @PutMapping("/{user}")
    UserJson changeUser(Caller caller, @PathVariable String user, Body<UserService.Change> body) {
        return UserJson.of(users.change(
                caller, user, body.named(user).ignoring("name", "external").read()));
    }

    @DeleteMapping("/{user}")
    UserJson deleteUser(Caller caller, @PathVariable String user) {
        return UserJson.of(users.delete(caller, user));
    }
}
