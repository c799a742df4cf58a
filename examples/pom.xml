<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nimscope</groupId>
    <artifactId>nimscope-parent</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>nimscope-examples</artifactId>
  <description>Programs that use the library as any user would, through its exported packages.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.nimscope</groupId>
      <artifactId>nimscope-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
