package io.stoker.access;

import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;

interface GroupGrants extends JpaRepository<GroupGrant, String> {
    List<GroupGrant> findByDomainNameOrderByGroupName(String domain);

    List<GroupGrant> findByGroupNameIn(List<String> groups);
}
